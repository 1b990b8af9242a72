"""Marks for tests that need a compiler."""

import shutil

import pytest

needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="needs javac")
needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
