package shadeverse.game.launch;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.json.JSON;

/** The downloaded shaders and content: a resource's path in, its text out. */
public final class Pack implements UnaryOperator<String> {
    private final JSObject texts;

    public Pack(String json) {
        texts = JSON.parse(json);
    }

    @Override
    public String apply(String path) {
        String text = lookUp(texts, path);
        if (text == null) {
            throw new IllegalArgumentException("pack.json has no " + path);
        }
        return text;
    }

    @JSBody(
            params = {"texts", "path"},
            script = "return path in texts ? texts[path] : null;")
    private static native @Nullable String lookUp(JSObject texts, String path);
}
