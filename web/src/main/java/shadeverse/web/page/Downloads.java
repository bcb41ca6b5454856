package shadeverse.web.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.file.Blob;
import org.teavm.jso.function.JSConsumer;

/** Hands the player a file. */
public final class Downloads {
    private Downloads() {}

    /** Call it in the task that drew the canvas, before the browser wipes it. The name gains the date and time. */
    public static void png(HTMLCanvasElement canvas, String name) {
        snapshot(canvas, png -> offer(png, name, "png"));
    }

    /** The name gains the date and time. */
    public static void json(String text, String name) {
        offer(blob(text), name, "json");
    }

    @JSBody(
            params = {"canvas", "then"},
            script = "canvas.toBlob(then);")
    private static native void snapshot(HTMLCanvasElement canvas, JSConsumer<Blob> then);

    @JSBody(params = "text", script = "return new Blob([text], {type: 'application/json'});")
    private static native Blob blob(String text);

    @JSBody(
            params = {"blob", "name", "ending"},
            script = "var link = document.createElement('a');"
                    + " link.download = name + '-' + new Date().toLocaleString('sv').replace(/\\D/g, '-') + '.' + ending;"
                    + " link.href = URL.createObjectURL(blob); link.click();"
                    + " setTimeout(URL.revokeObjectURL, 60000, link.href);")
    private static native void offer(Blob blob, String name, String ending);
}
