package shadeverse.view;

import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** The shaders and content that the page would download. */
public final class ClassPath {
    private ClassPath() {}

    public static String text(String path) {
        return new Scanner(ClassPath.class.getResourceAsStream("/" + path), StandardCharsets.UTF_8)
                .useDelimiter("\\A")
                .next();
    }
}
