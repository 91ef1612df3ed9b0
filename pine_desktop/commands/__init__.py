"""The command line's subcommands, a module each."""

COMMANDS = ("export", "odds", "tables")
