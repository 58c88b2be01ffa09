"""Every limit on size and time. docs/limits.md states them for users."""

# A world file
FILE_BYTES = 256_000
YAML_NODES = 50_000  # with aliases expanded
YAML_DEPTH = 16
TABLES = 64
COLUMNS = 48
TOOL_LIST_CHARS = 56_000
SEED_ROWS = 20_000  # at scale 1; the limit grows with the scale

# One tool call, or one seeding at scale 1
SQL_STEPS = 20_000_000
SQL_SECONDS = 10
SQL_BYTES = 256 * 2**20
SQL_VALUE_BYTES = 100_000
WRITTEN_ROWS = 20_000

# One run of `solve`
SOLVE_STEPS = 500_000
SOLVE_ITEMS = 20_000

# What an agent sends
ACTION_CHARS = 200_000
CALLS_PER_ACTION = 64
TEXT_CHARS = 2_000
LIST_ITEMS = 100
NUMBER = 10**12

# What an agent gets
PAGE_ROWS = 25
RESULT_ROWS = 500
RESULT_CHARS = 16_000
REQUEST_CHARS = 4_000
OBSERVATION_CHARS = 64_000
