"""The one reader of puzzle text: `decode` the bytes, see the `layout`, detect the puzzle, read its cases."""
