#include "app/cli/input.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/judge/suite_reader.h"
#include "ui/wording/file_text.h"

namespace lowbit::cli {

Input::Input(QStringList files, QString readAs)
    : waiting_(files.isEmpty() ? QStringList{"-"} : std::move(files)), readAs_(std::move(readAs)) {}

bool Input::openNext(Batch& batch) {
    name_ = waiting_.takeFirst();
    const bool isStdin = name_ == u"-";
    file_.close();
    if (isStdin)
        name_ = "stdin";
    else
        file_.setFileName(name_);
    if (!(isStdin ? file_.open(stdin, QIODevice::ReadOnly) : file_.open(QIODevice::ReadOnly))) {
        batch.complaints << name_ + ": " + file_.errorString();
        return false;
    }
    typed_ = isStdin && isTerminal(stdin);
    reader_.emplace(file_, ReadOptions{.typed = typed_, .only = readAs_});
    return true;
}

bool Input::read(Batch& batch, std::size_t size) {
    batch.records.clear();
    batch.complaints.clear();
    batch.startsOutput = !anyRecord_;
    if (!reader_ && waiting_.isEmpty())
        return false;
    if (!reader_ && !openNext(batch))
        return true;

    while (batch.records.size() < (typed_ ? 1 : size)) {
        std::optional<Record> record = reader_->next();
        if (!record) {
            reader_.reset();
            break;
        }
        if (record->error) {
            batch.complaints << QString("%1:%2: %3")
                                    .arg(name_, QString::number(record->error->line),
                                         FileText::describe(*record->error));
            if (record->error->cause == ReadError::Cause::TwoReadings)
                batch.complaints.last() += "; choose one with --read-as";
            if (record->error->cause == ReadError::Cause::NoPuzzle)
                continue;
        }
        batch.records.push_back(std::move(*record));
        anyRecord_ = true;
    }
    return true;
}

void openForReading(QFile& file, const QString& name) {
    if (name != u"-")
        file.setFileName(name);
    if (!(name == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Failure(name + ": " + file.errorString());
}

std::vector<Grid> puzzlesIn(const QString& name, const QString& readAs) {
    QFile file;
    openForReading(file, name);
    const std::variant<Suite, ReadError> read = readSuite(file, {.only = readAs});
    if (const auto* error = std::get_if<ReadError>(&read))
        throw Failure(QString("%1:%2: %3")
                          .arg(name, QString::number(error->line), FileText::describe(*error)));
    return std::get<Suite>(read).puzzles;
}

} // namespace lowbit::cli
