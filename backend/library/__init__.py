"""Works: a recording's or a document's text, its versions, edits and search."""
