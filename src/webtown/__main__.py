from webtown.cli.main import main

main()
