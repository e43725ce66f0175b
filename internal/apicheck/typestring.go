package main

import (
	"fmt"
	"go/types"
	"strings"
)

// typeString writes a type as Go does, but with the public names of the module's
// types and without the names of parameters. user names what has this type.
func (d *describer) typeString(user string, t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // byte and uint8 are one type
	case *types.Named:
		return d.namedString(user, t)
	case *types.Pointer:
		return "*" + d.typeString(user, t.Elem())
	case *types.Slice:
		return "[]" + d.typeString(user, t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), d.typeString(user, t.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", d.typeString(user, t.Key()), d.typeString(user, t.Elem()))
	case *types.Chan:
		keywords := map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}
		return keywords[t.Dir()] + d.typeString(user, t.Elem())
	case *types.Signature:
		return d.signatureString(user, t)
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name()+" "+d.typeString(user, field.Type()))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name()+" "+d.typeString(user, method.Type()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	default:
		return t.String()
	}
}

func (d *describer) namedString(user string, t *types.Named) string {
	declaration := t.Obj()
	name, isPublic := d.publicNames[declaration]
	if !d.inModule(declaration) {
		name = qualifiedName(declaration)
	} else if !isPublic {
		// Callers cannot name this type, so it may be renamed. They can still
		// reach its fields and methods, which are described under the user's name.
		if !d.inProgress[declaration] {
			d.inProgress[declaration] = true
			d.describeType(user+".(private)", t)
			delete(d.inProgress, declaration)
		}
		return "(private)"
	}
	var arguments []string
	for argument := range t.TypeArgs().Types() {
		arguments = append(arguments, d.typeString(user, argument))
	}
	if len(arguments) > 0 {
		name += "[" + strings.Join(arguments, ", ") + "]"
	}
	return name
}

func (d *describer) signatureString(user string, signature *types.Signature) string {
	parameters := d.tupleStrings(user, signature.Params())
	if signature.Variadic() {
		last := len(parameters) - 1
		parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
	}
	text := "func(" + strings.Join(parameters, ", ") + ")"
	results := d.tupleStrings(user, signature.Results())
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	default:
		return text + " (" + strings.Join(results, ", ") + ")"
	}
}

func (d *describer) tupleStrings(user string, tuple *types.Tuple) []string {
	var texts []string
	for variable := range tuple.Variables() {
		texts = append(texts, d.typeString(user, variable.Type()))
	}
	return texts
}
