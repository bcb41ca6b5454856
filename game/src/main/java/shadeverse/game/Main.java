package shadeverse.game;

/** The page's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.out.println("Shade Verse");
    }
}
