from perceptron_viz.cli.main import main

if __name__ == "__main__":
    main()
