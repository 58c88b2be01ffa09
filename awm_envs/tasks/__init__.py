"""From a seeded database to a task: a request, drawn and solved once by its reference solution."""
