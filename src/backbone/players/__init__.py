"""Programs that play without seeing hidden cards."""
