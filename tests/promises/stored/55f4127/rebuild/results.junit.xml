<?xml version='1.0' encoding='utf-8'?>
<testsuite name="webtown oracle" tests="1" failures="0" errors="0"><testcase classname="pinboard" name="pinboard" time="1.200" /></testsuite>