<?xml version='1.0' encoding='utf-8'?>
<testsuite name="webtown" tests="1" failures="0"><testcase classname="T2" name="pinboard/home/1" time="0.622" /></testsuite>