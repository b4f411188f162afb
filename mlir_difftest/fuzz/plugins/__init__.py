"""Python plugins, which add semantics, generators, pipelines and exemptions."""
