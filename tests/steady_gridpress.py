"""The command line, with workers whose time limits are spent by work done. See `steady_time`."""

if __name__ == "__main__":
    from gridpress.cli import main

    main()
else:  # each worker that is not a plain fork imports this script
    import steady_time

    steady_time.install()
