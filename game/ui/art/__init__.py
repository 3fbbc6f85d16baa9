"""Cards, felt and symbols, drawn from vector art at any size."""
