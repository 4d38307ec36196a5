"""From grammar and sentence files to tensors."""
