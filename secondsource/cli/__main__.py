from secondsource.cli import main

main()
