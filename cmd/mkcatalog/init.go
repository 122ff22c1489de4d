package main

import (
	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func initCommand() *cobra.Command {
	var opts generator.Options
	var run generator.RunPlan
	requests, outputTokens := count(0), count(1)
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Plan a run: write its manifest and print its id",
		Long: `Init writes the manifest.json of a new run. With --repeat-of and no --matrix, it takes the whole plan
from that run, and every flag that is not given. Then only --script is required.`,
		Example: `  mkcatalog init --title 'Full prefix, again' --network 10G --condition-source 'declared by the operator' \
    --receiver 156 --model MODEL --model-revision REVISION --image IMAGE@DIGEST --script run.py \
    --matrix 16K:1:100 --matrix 16K:8:100:24
  mkcatalog init --repeat-of kv_20261020_093000_40_156 --script run.py`,
		Args: cobra.NoArgs,
	}
	flags := cmd.Flags()
	flags.StringVar(&run.Title, "title", "", "the run's title (required)")
	flags.StringVar(&run.Network, "network", "", "the declared link condition, such as 10G (required)")
	flags.StringVar(&run.ConditionSource, "condition-source", "", "who declared it (required)")
	flags.StringVar(&run.Model, "model", "", "the model's name (required)")
	flags.StringVar(&run.ModelRevision, "model-revision", "", "its version, or the hash of its weights (required)")
	flags.StringVar(&run.Image, "image", "", "the container image and its digest (required)")
	flags.StringVar(&run.Script, "script", "", "the runner's `FILE`, whose SHA256 is recorded (required)")
	flags.StringArrayVar(&run.Matrix, "matrix", nil, "a case as `SIZE:CONCURRENCY:PERCENT[:REQUESTS]`; SIZE is 16K, 64K, 256K, 1M or tokens (required; repeat it)")
	flags.StringVar(&run.Receiver, "receiver", "156", "the `HOST` that fetches the KV")
	flags.StringVar(&run.Sender, "sender", "40", "the `HOST` that is warmed up and holds the KV")
	flags.StringVar(&run.Master, "master", "40", "the `HOST` of the Mooncake master")
	flags.StringVar(&run.Client, "client", "248", "the `HOST` that sends the requests")
	flags.StringVar(&run.Protocol, "protocol", "ascend", "the transfer protocol")
	flags.StringArrayVar(&run.Factors, "factor", nil, "a condition of your own as `NAME=VALUE`, such as rtt_ms=5 (repeat it)")
	flags.Var(&requests, "requests", "requests in each case (default its concurrency)")
	flags.Var(&outputTokens, "output-tokens", "tokens generated for each request")
	flags.StringVar(&run.Role, "role", "main", "main or control")
	flags.StringVar(&run.RepeatOf, "repeat-of", "", "the `ID` of the run that this one repeats")
	workspaceFlags(cmd, &opts)
	asJSON := jsonFlag(cmd)
	required(cmd, "script")
	repeatsWhole := func() bool { return run.RepeatOf != "" && len(run.Matrix) == 0 }
	cmd.PreRun = func(*cobra.Command, []string) {
		if !repeatsWhole() {
			required(cmd, "title", "network", "condition-source", "model", "model-revision", "image", "matrix")
		}
	}
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		run.Requests, run.OutputTokens = int64(requests), int64(outputTokens)
		if repeatsWhole() {
			dropDefaults(cmd, &run)
		}
		opts.Warn = func(message string) { printWarnings(cmd, message+".") }
		id, err := generator.Init(cmd.Context(), opts, run)
		if *asJSON {
			return printJSON(cmd, struct {
				RunID string `json:"run_id"`
			}{id}, err)
		}
		if err == nil {
			results(cmd).printf("%s\n", id)
		}
		return err
	})
	return cmd
}

// dropDefaults empties the values whose flags were not given, so that they come from the run that is repeated.
func dropDefaults(cmd *cobra.Command, run *generator.RunPlan) {
	for name, value := range map[string]*string{
		"receiver": &run.Receiver, "sender": &run.Sender, "master": &run.Master, "client": &run.Client, "protocol": &run.Protocol, "role": &run.Role,
	} {
		if !cmd.Flags().Changed(name) {
			*value = ""
		}
	}
	if !cmd.Flags().Changed("output-tokens") {
		run.OutputTokens = 0
	}
}
