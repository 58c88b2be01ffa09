"""Folders of worlds: their index, their value pools and the ids that they are known by."""
