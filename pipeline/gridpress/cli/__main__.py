from gridpress.cli import main

main()
