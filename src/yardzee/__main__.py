"""`python -m yardzee`."""

from yardzee.cli import main

if __name__ == "__main__":
    main()
