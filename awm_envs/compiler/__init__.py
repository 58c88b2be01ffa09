"""From a typed world to a compiled one: names resolved, SQL prepared for binding, tools derived."""
