#!/bin/sh
cp server.py executable
chmod +x executable
