<?xml version='1.0' encoding='utf-8'?>
<testsuite name="webtown oracle" tests="1" failures="0" errors="0"><testcase classname="town/pay-invoice" name="town/pay-invoice/0" time="3.237" /></testsuite>