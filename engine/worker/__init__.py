"""The only code that imports a native runtime.

It must run under any Python from 3.10 with nothing but numpy and that runtime, so it imports
nothing from the rest of oarlock.
"""
