#include "core/wording/recording_text.h"

namespace lowbit {

QString RecordingText::describe(const RecordingError&) {
    return {};
}
QString RecordingText::heading(const Recording&) {
    return {};
}
QString RecordingText::effort(const Recording&) {
    return {};
}
QString RecordingText::heading(const Blame&) {
    return {};
}
QString RecordingText::explanation(const Blame&) {
    return {};
}

} // namespace lowbit
