package catalog

import (
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// ExpectedTokens returns how many tokens each request should match: the plan's figure, or else [Case.NominalTokens].
func (c *Case) ExpectedTokens() null.Int {
	return c.Plan.ExpectedMatchedTokens.Or(c.NominalTokens())
}

// NominalTokens returns how many tokens the nominal prefix share would match.
// A share above 0 and up to 1 may be a fraction, so it gives none.
func (c *Case) NominalTokens() null.Int {
	share, input := c.Metrics.Get(NominalHitPct), c.Plan.InputTokens
	if !share.Valid || share.V > 0 && share.V <= 1 || input.V <= 0 || c.BlockTokens <= 0 {
		return null.Int{}
	}
	return null.Of(ExpectedMatch(input.V, share.V, c.BlockTokens))
}

// FullMatches returns what a full prefix may match, by engine: N−1 tokens, all N, or its whole blocks alone.
func (c *Case) FullMatches() []int64 {
	n := c.Plan.InputTokens.V
	if c.BlockTokens <= 0 || n < c.BlockTokens {
		return []int64{n - 1, n}
	}
	return []int64{n - 1, n, n - n%c.BlockTokens}
}

// checkCorrectedShare warns where a correction of the share or the input length has left the plan's figure behind.
func checkCorrectedShare(c *Case) []finding.Finding {
	if c.Correction == nil {
		return nil
	}
	_, inputCorrected := c.Correction.ReplacedPlan["input_tokens"]
	_, figureCorrected := c.Correction.ReplacedPlan["expected_matched_tokens"]
	if figureCorrected || !inputCorrected && c.Provenance[NominalHitPct] != Corrected {
		return nil
	}
	expected, nominal := c.ExpectedTokens(), c.NominalTokens()
	bothFull := nominal.V == c.Plan.InputTokens.V-1 && slices.Contains(c.FullMatches(), expected.V)
	if !nominal.Valid || expected == nominal || bothFull {
		return nil
	}
	return []finding.Finding{finding.ExpectedMatchDiffers.About(string(CheckMatch)).With("planned", expected.V).With("nominal", nominal.V)}
}
