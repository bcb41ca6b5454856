package shadeverse.web.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Hands the player a file. */
public final class Downloads {
    private Downloads() {}

    /** Call it in the task that drew the canvas, before the browser wipes it. The name gains the date and time. */
    @JSBody(
            params = {"canvas", "name"},
            script = "canvas.toBlob(function (png) { var link = document.createElement('a');"
                    + " link.download = name + '-' + new Date().toLocaleString('sv').replace(/\\D/g, '-') + '.png';"
                    + " link.href = URL.createObjectURL(png); link.click();"
                    + " setTimeout(URL.revokeObjectURL, 60000, link.href); });")
    public static native void png(HTMLCanvasElement canvas, String name);
}
