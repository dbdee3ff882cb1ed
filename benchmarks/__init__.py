"""Speed and accuracy beside the peers. docs/performance.md has the current figures."""
