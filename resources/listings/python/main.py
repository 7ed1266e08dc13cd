def main() -> None:
    for line in map(str.strip, sys.stdin):
        if line == "end":
            break
        if line:
            print(answer(line), flush=True)


if __name__ == "__main__":
    main()
