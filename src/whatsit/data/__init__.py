"""Splits, files of sentences, and the batches that training gets."""
