"""An audit: a model solves tasks blind, and each time that the checker disagrees is listed for review."""
