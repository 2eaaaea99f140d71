"""Resolves review cases, and manages reviewers' tokens."""
