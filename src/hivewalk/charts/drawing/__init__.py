"""Drawing a chart: the `chart` itself, the `frame` of words round it, and the marks that several charts share."""
