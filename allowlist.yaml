# What may leave the workspace. Anything not named here stays.
