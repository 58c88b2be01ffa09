"""What a corpus keeps and tells about its worlds: admission, origins and statistics."""
