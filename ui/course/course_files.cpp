#include "ui/course/course_files.h"

#include "core/listing/comments.h"

#include <QFileInfo>

namespace lowbit {
namespace {

Exporter::Fill fillWith(const QByteArray& text) {
    return [text](QIODevice& file, const Cancelled&) { return file.write(text) == text.size(); };
}

} // namespace

void CourseFiles::saveStarter(Language language) {
    const FileKind kind =
        language == Language::Python ? FileKind{"Python", "py"} : FileKind{"C++", "cpp"};
    askWhereToSave(window_,
                   exporter_->protectingOpenFile(
                       {tr("Save the Starter File"), "solver." + kind.suffix, {kind}}),
                   [this, language](const SaveChoice& choice) {
                       exporter_->write(choice.path, fillWith(starterProgram(language)),
                                        [this, choice](const Notifier::Message&) {
                                            state_->setSolverPath(choice.path);
                                            notifier_->informBriefly(
                                                tr("Saved %1. Open it in your editor.")
                                                    .arg(QFileInfo(choice.path).fileName()));
                                        });
                   });
}

void CourseFiles::saveLesson() {
    exporter_->offer(tr("Save a Copy of This Lesson"), "lesson.xml", tr("Lesson"),
                     fillWith(state_->player().lesson().file));
}

void CourseFiles::openLesson() {
    askWhatToOpen(
        window_, tr("Open a Lesson File"), tr("Lessons (*.xml);;All files (*)"),
        [this](const QString& path) {
            const auto read = [path, language = textLanguage()](
                                  const Cancelled&) -> std::variant<Lesson, LessonError> {
                QFile file(path);
                if (!file.open(QIODevice::ReadOnly))
                    return LessonError{1, file.errorString()};
                return readLesson(file.read(longestLessonFile + 1), language);
            };
            reading_.start(read, [this, path](const std::variant<Lesson, LessonError>& result) {
                notifier_->clear();
                if (const auto* error = std::get_if<LessonError>(&result))
                    notifier_->warn(tr("%1, line %2: %3")
                                        .arg(QFileInfo(path).fileName(),
                                             QString::number(error->line), error->text));
                else
                    state_->add(std::get<Lesson>(result));
            });
        });
}

} // namespace lowbit
