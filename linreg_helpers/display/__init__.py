"""The style of every figure, still pictures, and the explorer widget."""
