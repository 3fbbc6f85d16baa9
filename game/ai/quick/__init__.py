"""A simplified round on bit masks, quick enough to play thousands of times for one decision.

It only estimates: every move really played is judged by the engine. mypyc compiles this package
where it can, so it keeps to plain classes and `i64`.
"""
