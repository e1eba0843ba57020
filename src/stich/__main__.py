"""`python -m stich` is the `stich` command."""

from stich.cli.main import main

if __name__ == "__main__":
    main()
