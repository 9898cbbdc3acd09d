# Nothing here is reached by reflection, so a shrinker need keep nothing.
