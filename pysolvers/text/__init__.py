"""The one reader of puzzle text: `decode` the bytes, see the `layout`, pick a `dialect`, read its cases."""
