// The second step of the database's format: the journal's tables and views.
import type { ColumnTypes } from './tables'

export function journalSchema({ time, json, isPostgres }: ColumnTypes): string[] {
  const data = (name: string, rest = "not null default '{}'"): string =>
    `${name} ${json} ${rest}${isPostgres ? '' : ` check (${name} is null or json_valid(${name}))`}`
  const pointsAt = (table: string): string =>
    `text references ${table} (id) on delete set null deferrable initially deferred`
  // `position` orders entries of one moment. `edited` keeps a sync from undoing what a person changed.
  const entry = `id text primary key, session_id text not null references sessions (id) on delete cascade,
    derived smallint not null default 0, edited smallint not null default 0, reference text, position integer not null default 0`
  const indexes = {
    sessions: ['user_id', 'status', 'last_active', 'project_id', 'project_remote'],
    intents: [
      'session_id, created_at, position',
      'parent_intent_id',
      'status, created_at',
      'created_at',
      'intent_type',
    ],
    resonances: ['session_id', 'intent_id', 'state', 'timestamp'],
    agent_contexts: ['intent_id', 'superseded_by', 'agent_type'],
    choice_points: ['session_id', 'intent_id', 'created_at'],
    breathing_cycles: ['session_id', 'intent_id', 'phase', 'started_at'],
    snapshots: ['session_id', 'created_at', 'snapshot_type'],
    memory_queries: ['session_id', 'executed_at'],
    deleted_entries: ['session_id'],
  }
  const count = (table: string, condition = ''): string =>
    `(select count(*) from ${table} where session_id = s.id${condition})`
  return [
    `create table sessions (
      id text primary key, user_id varchar(255) not null, started_at ${time} not null, last_active ${time} not null,
      status varchar(50) not null default 'active' check (status in ('active', 'paused', 'completed', 'archived')), ${data('metadata')},
      project_id text, project_remote text, title text, derived_from text, edited smallint not null default 0, changed_at ${time} not null)`,
    `create table intents (
      ${entry}, parent_intent_id ${pointsAt('intents')}, intent_text text not null, search_text text not null,
      intent_type varchar(100) not null, priority integer not null default 0 check (priority between 0 and 10),
      created_at ${time} not null, updated_at ${time} not null, completed_at ${time},
      status varchar(50) not null default 'pending' check (status in ('pending', 'in_progress', 'completed', 'cancelled', 'deferred')),
      ${data('outcome', '')}, ${data('metadata')})`,
    `create table resonances (
      ${entry}, intent_id ${pointsAt('intents')}, state varchar(100) not null,
      intensity double precision not null check (intensity between 0 and 1), ${data('agents', 'not null')},
      timestamp ${time} not null, duration_ms integer, pattern_type varchar(100), ${data('metadata')})`,
    `create table agent_contexts (
      ${entry}, intent_id ${pointsAt('intents')}, agent_type varchar(50) not null check (length(agent_type) between 1 and 50),
      ${data('context_data', 'not null')}, version integer not null check (version >= 1), created_at ${time} not null,
      superseded_by ${pointsAt('agent_contexts')}, ${data('metadata')}, unique (session_id, agent_type, version))`,
    `create table choice_points (
      ${entry}, intent_id text not null references intents (id) on delete cascade, question text not null, search_text text not null,
      ${data('choices', 'not null')}, selected_choice_id varchar(255), created_at ${time} not null, decided_at ${time},
      decision_rationale text, ${data('history', "not null default '[]'")}, ${data('metadata')})`,
    `create table breathing_cycles (
      ${entry}, intent_id ${pointsAt('intents')}, phase varchar(50) not null
        check (phase in ('intake', 'resonance', 'structuring', 're_reflection', 'implementation', 'resonance_expansion')),
      started_at ${time} not null, completed_at ${time}, ${data('phase_data')}, success boolean)`,
    `create table snapshots (
      ${entry}, snapshot_type varchar(50) not null
        check (snapshot_type in ('manual', 'auto_hourly', 'pre_major_change', 'crisis_point', 'milestone')),
      ${data('snapshot_data', 'not null')}, created_at ${time} not null, description text, ${data('tags', "not null default '[]'")})`,
    `create table memory_queries (
      id text primary key, session_id ${pointsAt('sessions')}, query_text text not null, ${data('query_params', '')},
      executed_at ${time} not null, execution_time_ms integer, results_count integer, ${data('results_sample', '')})`,
    'create table deleted_entries (id text primary key, session_id text not null references sessions (id) on delete cascade)',
    ...Object.entries(indexes).flatMap(([table, all]) =>
      all.map((columns) => `create index ${table}_${/\w+/.exec(columns)?.[0]} on ${table} (${columns})`),
    ),
    ...(isPostgres ? ['create index snapshots_tags on snapshots using gin (tags)'] : []),
    `create view latest_agent_contexts as select * from agent_contexts c where version =
      (select max(version) from agent_contexts where session_id = c.session_id and agent_type = c.agent_type)`,
    `create view active_choice_points as select * from choice_points where selected_choice_id is null and created_at >
      ${isPostgres ? "now() - interval '7 days'" : "strftime('%Y-%m-%dT%H:%M:%fZ', 'now', '-7 days')"}`,
    `create view session_summary as select id, user_id, started_at, last_active, status, ${count('intents')} as total_intents,
      ${count('intents', " and status = 'completed'")} as completed_intents, ${count('resonances')} as resonance_events,
      ${count('choice_points')} as choice_points, ${count('breathing_cycles')} as breathing_cycles from sessions s`,
  ]
}
