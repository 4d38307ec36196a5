"""Plumbing for a frozen pretrained encoder: its files, running it, and keeping its states. See context/encoder.py."""
