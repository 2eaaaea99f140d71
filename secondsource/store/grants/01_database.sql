-- A hardened database does not grant these to PUBLIC.
grant connect on database {database}
to {answer}, {writer}, {promoter}, {reviewer}, {auditor}, {scoped_answers}, {owners}, {admin};
grant temporary on database {database} to {promoter};
