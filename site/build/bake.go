package build

import (
	"fmt"

	"twinloop/site/bake"
)

// bakeExample stores the traces of the playground's example, so that a visitor can
// step through it while the engine loads.
func bakeExample(page []byte) ([]byte, error) {
	baked := bake.Post(page, bake.HTML)
	for _, finding := range baked.Findings {
		if finding.Fault != bake.Stale {
			return nil, fmt.Errorf("site/index.html:%d: %s", finding.Line, finding.Message)
		}
	}
	return baked.Text, nil
}
