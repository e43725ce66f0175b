package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"slices"
	"strings"
)

// restrictionMark comes before a restriction at the end of a fact, such as that
// a method needs a pointer. Lifting a restriction breaks no caller.
const restrictionMark = "\t// "

// A describer collects facts. Each starts with the name that it is about.
type describer struct {
	module      string
	publicNames map[*types.TypeName]string // keyed by a type's declaration, not by an alias
	inProgress  map[*types.TypeName]bool   // the types without a public name that are being described
	facts       []string
}

// describe returns the sorted facts about the exported names for which include is true.
func describe(packages []*types.Package, include func(name string) bool) []string {
	d := describer{
		publicNames: map[*types.TypeName]string{},
		inProgress:  map[*types.TypeName]bool{},
	}
	var objects []types.Object
	for _, pkg := range packages {
		d.module, _, _ = strings.Cut(pkg.Path(), "/")
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if object.Exported() && include(qualifiedName(object)) {
				objects = append(objects, object)
			}
		}
	}
	for _, object := range objects {
		d.recordPublicName(object)
	}
	for _, object := range objects {
		d.describeObject(object)
	}
	slices.Sort(d.facts)
	return slices.Compact(d.facts)
}

func qualifiedName(object types.Object) string {
	if object.Pkg() == nil {
		return object.Name() // error
	}
	return object.Pkg().Path() + "." + object.Name()
}

func (d *describer) add(format string, args ...any) {
	d.facts = append(d.facts, fmt.Sprintf(format, args...))
}

func (d *describer) inModule(object types.Object) bool {
	return object.Pkg() != nil && strings.HasPrefix(object.Pkg().Path()+"/", d.module+"/")
}

// recordPublicName notes the first name under which each of the module's types is exported.
func (d *describer) recordPublicName(object types.Object) {
	if _, isType := object.(*types.TypeName); !isType {
		return
	}
	named, ok := types.Unalias(object.Type()).(*types.Named)
	if ok && d.inModule(named.Obj()) && d.publicNames[named.Obj()] == "" {
		d.publicNames[named.Obj()] = qualifiedName(object)
	}
}

func (d *describer) describeObject(object types.Object) {
	name := qualifiedName(object)
	switch object := object.(type) {
	case *types.Const:
		d.add("%s const %s", name, d.typeString(name, object.Type()))
		if !isProse(object.Val()) {
			d.add("%s = %s", name, object.Val().ExactString())
		}
	case *types.Var:
		d.add("%s var %s", name, d.typeString(name, object.Type()))
	case *types.Func:
		d.add("%s %s", name, d.typeString(name, object.Type()))
	case *types.TypeName:
		named, ok := types.Unalias(object.Type()).(*types.Named)
		if ok && d.publicNames[named.Obj()] == name {
			d.describeType(name, named)
		} else {
			d.add("%s type = %s", name, d.typeString(name, object.Type()))
		}
	}
}

// isProse reports whether a constant is a text of several lines, such as set-up
// instructions, whose wording may change.
func isProse(value constant.Value) bool {
	return value.Kind() == constant.String && strings.Count(constant.StringVal(value), "\n") > 1
}

func (d *describer) describeType(name string, named *types.Named) {
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		d.add("%s type struct", name)
		d.describeFields(name, named)
	case *types.Interface:
		d.add("%s type interface", name)
		d.describeInterface(name, underlying)
	default:
		d.add("%s type %s", name, d.typeString(name, underlying))
	}
	if types.Comparable(named) {
		d.add("%s is comparable", name)
	}
	d.describeMethods(name, named)
}

func (d *describer) describeFields(typeName string, named *types.Named) {
	for _, fieldName := range exportedFieldNames(named, map[types.Type]bool{}) {
		object, path, _ := types.LookupFieldOrMethod(named, true, nil, fieldName)
		field, ok := object.(*types.Var)
		if !ok {
			continue // ambiguous, or hidden by a method
		}
		restriction := ""
		if len(path) > 1 {
			restriction = restrictionMark + "promoted, so not for a struct literal"
		}
		name := typeName + "." + fieldName
		d.add("%s field %s%s", name, d.typeString(name, field.Type()), restriction)
	}
}

// exportedFieldNames returns the exported fields of a struct and of the structs that it embeds.
func exportedFieldNames(t types.Type, seen map[types.Type]bool) []string {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	structure, ok := t.Underlying().(*types.Struct)
	if !ok || seen[structure] {
		return nil
	}
	seen[structure] = true
	var names []string
	for field := range structure.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		if field.Embedded() {
			names = append(names, exportedFieldNames(field.Type(), seen)...)
		}
	}
	return names
}

// describeInterface pins the whole list of methods where another module can
// implement the interface, since a new method would break that module.
func (d *describer) describeInterface(name string, iface *types.Interface) {
	var methods []string
	for method := range iface.Methods() {
		if !method.Exported() {
			return
		}
		methods = append(methods, method.Name())
	}
	d.add("%s requires only {%s}", name, strings.Join(methods, ", "))
}

func (d *describer) describeMethods(typeName string, named *types.Named) {
	ofValue := types.NewMethodSet(named)
	callable := types.NewMethodSet(types.NewPointer(named))
	if types.IsInterface(named) {
		callable = ofValue
	}
	for selection := range callable.Methods() {
		method := selection.Obj()
		if !method.Exported() {
			continue
		}
		restriction := ""
		if ofValue.Lookup(nil, method.Name()) == nil {
			restriction = restrictionMark + "needs a pointer"
		}
		name := typeName + "." + method.Name()
		d.add("%s method %s%s", name, d.typeString(name, method.Type()), restriction)
	}
}
