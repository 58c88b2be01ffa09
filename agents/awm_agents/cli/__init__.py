"""The subcommands for evaluation. They import the rest of the package only when they run."""
