package grid

// A Fact is the data for one sentence or phrase about a result, such as why it is
// right. The sentence is a template in the problem's table of the catalog, which
// can name every field: see catalog.Fact.
type Fact struct {
	Key       string         // of the template
	Numbers   map[string]int // by whatever names the template uses
	Cells     []Cell
	Symbol    byte
	Direction Direction

	Items    []Fact // phrases to list, at most MaxListed of them
	Unlisted int    // how many more items or cells there are
}

// MaxListed is the most items or cells that a fact should list.
const MaxListed = 10

// ListItems sets a fact's items to the first few of so many.
func (f *Fact) ListItems(count int, item func(i int) Fact) {
	for i := range min(count, MaxListed) {
		f.Items = append(f.Items, item(i))
	}
	f.Unlisted = count - len(f.Items)
}

// ListCells sets a fact's cells to the first few of these.
func (f *Fact) ListCells(cells []Cell) {
	f.Cells = cells[:min(len(cells), MaxListed)]
	f.Unlisted = len(cells) - len(f.Cells)
}
