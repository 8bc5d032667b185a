#include "ai/cabal/sum.h"

#include "gravesight/base/numbers.h"
#include "gravesight/content/cabal.h"

void sum_add(Sum *sum, const char *name, int value) {
    if (value != 0 && sum->count < MAX_TERMS) {
        sum->terms[sum->count].name = name;
        sum->terms[sum->count++].value = value;
    }
}

static void say_number(int thousandths, Text *text) {
    if (thousandths % 10 == 0) {
        text_append(text, "%d.%02d", thousandths / UNITY, thousandths % UNITY / 10);
    } else {
        text_append(text, "%d.%03d", thousandths / UNITY, thousandths % UNITY);
    }
}

static void say_terms(const Sum *sum, Text *text) {
    for (int i = 0; i < sum->count; i++) {
        const int value = sum->terms[i].value;
        const char *plus = i > 0 ? "+ " : "";
        text_append(text, " %s%s%s ", i == 0 ? "= " : "", value < 0 ? "- " : plus,
                    sum->terms[i].name);
        say_number(abs(value), text);
    }
}

int sum_close(const Sum *sum, Trace *trace, const char *format, ...) {
    int total = 0;
    for (int i = 0; i < sum->count && sum->veto == NULL; i++) {
        total += sum->terms[i].value;
    }
    total = clamp_int(total, 0, UNITY);
    if (trace->is_on) {
        va_list values;
        va_start(values, format);
        text_clear(&trace->line);
        text_append_list(&trace->line, format, values);
        va_end(values);
        text_append(&trace->line, ": ");
        say_number(total, &trace->line);
        if (sum->veto != NULL) {
            text_append(&trace->line, ", as %s", sum->veto);
        } else {
            say_terms(sum, &trace->line);
        }
        trace_note(trace);
    }
    return total;
}
